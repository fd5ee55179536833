# shellcheck shell=bash
# Makes a fresh Debian 12 root from the mirror that apt is set to, and runs commands in it. Needs root.
#
# Nothing of the host is ever mounted in a root: what it needs is copied. Its own mounts, and
# debootstrap's, exist only in namespaces that end with the command. So removing it is safe.

tester_id=1000
network_variables=(http_proxy https_proxy no_proxy PIP_INDEX_URL)

in_namespaces() {
    unshare --mount --propagation private --pid --fork --kill-child "$@"
}

remove_root() {
    rm -rf --one-file-system "$1"
}

# make_base TARBALL FOLDER: the least that Debian installs, with sudo. FOLDER is scratch space.
make_base() {
    local tarball=$1 folder=$2 mirror http_proxy=${http_proxy:-}
    # shellcheck disable=SC2016 # The format is apt's own.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | tail -n 1)
    if [[ -z $mirror ]]; then
        echo "apt has no lists of Debian 12. Run this on Debian 12, after apt-get update." >&2
        return 1
    fi
    eval "$(apt-config shell http_proxy Acquire::http::Proxy)"
    http_proxy=$http_proxy in_namespaces debootstrap --variant=minbase --include=sudo bookworm "$folder" "$mirror"
    rm "$folder"/var/cache/apt/archives/*.deb
    tar --create --numeric-owner --one-file-system --file "$tarball.part" --directory "$folder" .
    mv "$tarball.part" "$tarball"
    remove_root "$folder"
}

# Gives the root this machine's way to the network: its names, its certificates, and apt's settings.
copy_network_settings() {
    local root=$1
    cp --dereference /etc/resolv.conf /etc/hosts "$root/etc"
    [[ ! -d /usr/local/share/ca-certificates ]] ||
        cp --recursive --dereference /usr/local/share/ca-certificates "$root/usr/local/share"
    # shellcheck disable=SC2016 # The format is apt's own.
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Identifier: Packages' |
        grep ' bookworm' | sort --unique >"$root/etc/apt/sources.list"
    apt-config dump --no-empty Acquire | grep -v '^Acquire::IndexTargets' >"$root/etc/apt/apt.conf.d/90host"
}

# make_root ROOT TARBALL: with an ordinary user, tester, who may use sudo.
make_root() {
    local root=$1
    mkdir --mode=755 "$root"
    tar --extract --numeric-owner --file "$2" --directory "$root"
    copy_network_settings "$root"
    echo "127.0.1.1 $(uname --nodename)" >>"$root/etc/hosts"
    # No package may start a service there, and none needs to wait for the disk.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/scratch"
    chroot "$root" useradd --create-home --uid "$tester_id" --shell /bin/bash tester
    printf 'Defaults env_keep += "%s"\ntester ALL=(ALL) NOPASSWD: ALL\n' "${network_variables[*]}" \
        >"$root/etc/sudoers.d/tester"
}

# as_tester ROOT COMMAND...: it is entered by pivot_root, since Linux refuses user namespaces, and so
# bubblewrap, inside a chroot. The shell stays as process 1, to collect orphans.
as_tester() {
    local root=$1 name environment=(PATH=/usr/local/bin:/usr/bin:/bin LANG=C.UTF-8 "TERM=${TERM:-dumb}"
        PIP_CERT=/etc/ssl/certs/ca-certificates.crt)
    for name in "${network_variables[@]}"; do
        [[ -z ${!name:-} ]] || environment+=("$name=${!name}")
    done
    # shellcheck disable=SC2016 # The inner shell expands these.
    in_namespaces bash -ec '
        mount --bind "$0" "$0"
        cd "$0"
        mount --types proc proc proc
        mount --types sysfs --read-only sysfs sys
        mount --types devpts --options newinstance,ptmxmode=666,gid=5 devpts dev/pts
        mount --types tmpfs tmpfs dev/shm
        pivot_root . mnt
        /bin/umount --lazy /mnt
        cd /home/tester
        /usr/bin/env --ignore-environment "$@"
        exit' "$root" "${environment[@]}" /sbin/runuser --user tester -- "${@:2}"
}
