# Installs what the other steps need. All that is not Debian's or rustup's goes under target/.

packages=(
    # The programs that the tests give the checker. gcc brings its sanitizers.
    gcc g++ default-jdk-headless python3 python3-venv procps
    # The browser tests.
    chromium chromium-headless-shell firefox-esr fonts-dejavu-core fonts-noto-cjk poppler-utils
    # What problemtools needs to build a statement.
    texlive-fonts-recommended texlive-latex-extra texlive-luatex texlive-plain-generic lmodern tidy
    # Building for Windows, and running what is built.
    gcc-mingw-w64-x86-64-posix wine wine64
    # Without it, a program fails to start when Linux happens to put its heap on a page of Wine's.
    wine64-preloader
    # The archive for Windows.
    zip unzip
    # The nearest to Apple's compiler and library.
    clang libc++-dev libc++abi-dev
)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -q
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends \
        "${packages[@]}"
fi

if ! { cargo fmt --version && cargo clippy --version; }; then
    rustup component add rustfmt clippy
fi
rustup target add x86_64-unknown-linux-musl x86_64-pc-windows-gnu aarch64-apple-darwin

conda() {
    local folder=$PWD/target/$1
    shift
    [ -d "$folder" ] || micromamba create -qy -p "$folder" -c conda-forge "$@"
}
oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
command -v mdbook >/dev/null || conda mdbook mdbook=0.5
conda actionlint actionlint=1.7
conda "rust-$oldest" "rust=$oldest"
conda wine/python --platform win-64 python=3.11
conda wine/mingw --platform win-64 m2w64-gcc

python3 -m venv target/python
target/python/bin/pip install -q problemtools==1.20260907 mypy==2.5.0 ruff==0.17.8
npm ci --prefix tests/browser
