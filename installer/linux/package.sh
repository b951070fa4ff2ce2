# shellcheck shell=bash
# The .tar.xz and the .deb, which hold the same files. scripts/package sources this and sets the variables.
# shellcheck disable=SC2154

# conda-forge packages Qt's Wayland plugins apart, and only a package needs them.
find_wayland_plugins() {
    [[ -e $(prefix_for build)/.complete ]] || return 0
    local prefix
    prefix=$(prefix_for wayland)
    install_once "$prefix" install_prefix wayland
    export ONTOSCOPE_EXTRA_QT_PLUGINS=$prefix/lib/qt6/plugins
}

newest_glibc_needed() {
    find "$stage/lib" -type f \( -name '*.so*' -o -name ontoscope \) -exec readelf --version-info {} + |
        sed -n 's/.*Name: GLIBC_\([0-9.]*\).*/\1/p' | sort --version-sort | tail -n 1
}

make_archive() {
    local name
    name=ontoscope-$version-linux-$(uname -m)
    XZ_OPT=-$compression tar --create --xz --file "$packages/$name.tar.xz" --directory "$stage" \
        --sort=name --owner=0 --group=0 --numeric-owner --transform "s|^[.]|$name|S" .
}

make_deb() {
    local tree=$work/deb architecture
    architecture=$(dpkg --print-architecture)
    mkdir -p "$tree/DEBIAN"
    cp -al "$stage" "$tree/usr"
    mv "$tree/usr/share/zsh/"{site-functions,vendor-completions}
    cp "$root/LICENSE" "$tree/usr/share/doc/ontoscope/copyright"
    gzip --best --no-name --force "$tree/usr/share/man/man1/ontoscope.1"
    (cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    sed -e "s/@version@/$version/; s/@architecture@/$architecture/; s/@glibc@/$(newest_glibc_needed)/" \
        -e "s/@size@/$(du -sk "$tree/usr" | cut -f1)/" "$root/installer/linux/control.in" >"$tree/DEBIAN/control"
    dpkg-deb --root-owner-group -Zxz "-z$compression" --build "$tree" "$packages/ontoscope_${version}_$architecture.deb" >&2
}

make_packages() {
    require python3 "It collects the licences."
    require dpkg-deb "It is part of dpkg."
    find_wayland_plugins
    install_runtime
    find "$stage/lib" -name '*.so*' -exec strip --strip-unneeded {} +
    python3 "$root/installer/linux/finish_bundle.py" "$build" "$stage"
    make_archive
    make_deb
}
