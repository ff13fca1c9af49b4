# shellcheck shell=bash
# Installs what stands in for the Android SDK, all of it from Debian. Needs rust.sh and install.sh.

sdk=$XIANGQI_CACHE/android-sdk
sdk_api_23=$sdk/usr/share/java/com.android.android-23.jar
sdk_dexer=$sdk/usr/share/java/com.android.dx-10.0.0.jar
sdk_resources=$sdk/usr/share/android-framework-res/framework-res.apk

# setting FILE KEY...: prints one value of a TOML file.
setting() {
    python3 -c 'import sys, tomllib
value = tomllib.load(open(sys.argv[1], "rb"))
for key in sys.argv[2:]:
    value = value[key]
print(value)' "$@"
}

# unpack_debs FOLDER RELEASE ARCHITECTURE PACKAGE...
# Unpacks packages of another Debian release or processor, through an apt state of their own, so
# that nothing of theirs is installed on this machine.
unpack_debs() {
    local folder=$1 release=$2 architecture=$3 mirror state deb
    shift 3
    # shellcheck disable=SC2016 # apt expands it.
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
        awk -v own="$(. /etc/os-release && echo "${VERSION_CODENAME:-}")" \
            '$2 == own && $3 == "main" && $1 ~ /debian\/?$/ && !seen++ { print $1 }') || true
    [ -n "$mirror" ] || fail "apt knows no Debian mirror. Unpack $* from Debian $release" \
        "($architecture) into $folder with 'dpkg -x', and try again."

    state=$(mktemp -d)
    chmod 755 "$state"
    mkdir -p "$folder" "$state"/{lists/partial,cache/archives/partial,parts,debs}
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main" \
        >"$state/sources.list"
    local apt=(apt-get -qq
        -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts="$state/parts"
        -o Dir::State::lists="$state/lists" -o Dir::State::status=/dev/null
        -o Dir::Cache="$state/cache" -o APT::Sandbox::User="$(id -un)"
        -o APT::Architecture="$architecture" -o APT::Architectures="$architecture")
    { "${apt[@]}" update && (cd "$state/debs" && "${apt[@]}" download "$@"); } >&2 ||
        fail "could not download $* from Debian $release"
    for deb in "$state"/debs/*.deb; do
        dpkg -x "$deb" "$folder"
    done
    rm -r "$state"
}

need_sdk() {
    need_apt aapt apksigner binutils debian-archive-keyring libasm-java python3 zip zipalign
    command -v javac >/dev/null || need_apt default-jdk-headless
    # Debian 11 is the last with a dexer, and Debian 13 the first with resources new enough.
    if [ ! -f "$sdk_dexer" ] || [ ! -f "$sdk_api_23" ]; then
        unpack_debs "$sdk" bullseye amd64 dalvik-exchange libandroid-23-java
    fi
    [ -f "$sdk_resources" ] || unpack_debs "$sdk" trixie amd64 android-framework-res
}

# api_jar LEVEL: prints the path of a jar with API 23 and as much of newer-api.txt as LEVEL has.
api_jar() {
    local inputs=(android/toolchain/{NewerApi.java,newer-api.txt}) jar
    jar=$sdk/api-$1-$(cat "${inputs[@]}" | sha256sum | cut -c -16).jar
    if [ ! -f "$jar" ]; then
        java -cp /usr/share/java/asm.jar:/usr/share/java/asm-tree.jar \
            "${inputs[@]}" "$1" "$sdk_api_23" "$jar.$$" || return
        mv "$jar.$$" "$jar"
    fi
    echo "$jar"
}
