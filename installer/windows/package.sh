# shellcheck shell=bash
# The NSIS installer, made in MSYS2's UCRT64 shell. scripts/package sources this and sets the variables.
# ONTOSCOPE_SIGN_COMMAND names a program that signs the files given to it.
# shellcheck disable=SC2154

sign() { [[ -z ${ONTOSCOPE_SIGN_COMMAND:-} ]] || "$ONTOSCOPE_SIGN_COMMAND" "$@"; }

make_packages() {
    local installer=$packages/ontoscope-$version-windows-x86_64.exe
    require makensis "Install the packages of installer/windows/packages.txt."
    install_runtime
    cp -R "$MINGW_PREFIX/share/licenses" "$stage/share/doc/ontoscope"
    sign "$stage"/bin/*.exe
    makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-DSTAGE=$(cygpath -w "$stage")" \
        "-DOUTPUT=$(cygpath -w "$installer")" "$(cygpath -w "$root/installer/windows/ontoscope.nsi")"
    sign "$installer"
}
