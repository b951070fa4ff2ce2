# shellcheck shell=bash
# The disk image. scripts/package sources this and sets the variables.
# ONTOSCOPE_SIGNING_IDENTITY names a Developer ID certificate in the keychain; without one the signature is ad hoc.
# ONTOSCOPE_NOTARY_PROFILE names credentials from `notarytool store-credentials`; with it the image is notarised.
# shellcheck disable=SC2154

copy_licences() {
    local folder=$1 formulas formula
    formulas=$(brew bundle list --file "$root/installer/macos/Brewfile")
    # shellcheck disable=SC2086 # One argument for each formula.
    for formula in $formulas $(brew deps --union $formulas); do
        mkdir -p "$folder/$formula"
        find "$(brew --prefix)/opt/$formula/" -maxdepth 1 \( -iname 'licen[cs]e*' -o -iname 'copying*' \) \
            -exec cp -R {} "$folder/$formula" \;
    done
    # KSyntaxHighlighting is built from source, which has no keg to hold its licences.
    [[ -z ${ONTOSCOPE_HIGHLIGHTING_SOURCE:-} ]] || cp -R "$ONTOSCOPE_HIGHLIGHTING_SOURCE/LICENSES" "$folder/syntax-highlighting"
}

sign() {
    if [[ -n ${ONTOSCOPE_SIGNING_IDENTITY:-} ]]; then
        codesign --force --timestamp --options runtime --sign "$ONTOSCOPE_SIGNING_IDENTITY" "$@"
    else
        codesign --force --sign - "$@"
    fi
}

make_packages() {
    local app=$stage/Ontoscope.app image
    image=$packages/ontoscope-$version-macos-$(uname -m).dmg
    install_runtime
    rmdir "$stage/bin"
    copy_licences "$app/Contents/Resources/share/doc/ontoscope/licenses"
    sign "$app"/Contents/Resources/languages/*/*.so
    sign --deep "$app"
    ln -s /Applications "$stage/Applications"
    cp "$root/installer/macos/install-command" "$stage/Install the ontoscope command.command"
    hdiutil create -quiet -volname Ontoscope -srcfolder "$stage" -format ULMO "$image"
    sign "$image"
    if [[ -n ${ONTOSCOPE_NOTARY_PROFILE:-} ]]; then
        xcrun notarytool submit --wait --keychain-profile "$ONTOSCOPE_NOTARY_PROFILE" "$image"
        xcrun stapler staple "$image"
    fi
}
