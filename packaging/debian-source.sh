# shellcheck shell=bash
# Downloads Debian source packages from the mirror that apt is set to, without root.

# update_source_lists FOLDER: keeps apt's lists in FOLDER, so that the system's stay as they are.
update_source_lists() {
    local state=$1 codename mirror
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # The format is apt's own.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Codename: $codename" | tail -n 1)
    mkdir -p "$state/lists/partial"
    echo "deb-src $mirror $codename main" >"$state/sources.list"
    cat >"$state/apt.conf" <<CONF
Dir::Etc::SourceList "$state/sources.list";
Dir::Etc::SourceParts "/dev/null";
Dir::State::Lists "$state/lists";
Dir::Cache "$state";
APT::Sandbox::User "$(id -un)";
CONF
    apt-get -c "$state/apt.conf" -qq update
}

# unpack_source FOLDER PACKAGE: leaves the package in ./unpacked, using the lists in FOLDER.
unpack_source() {
    apt-get -c "$1/apt.conf" -qq --download-only source "$2"
    dpkg-source --extract ./*.dsc unpacked
}
