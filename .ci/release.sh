# Writes the two archives into target/dist, and uses the Linux one where there is no Rust.
# The windows step uses the other.

linux=x86_64-unknown-linux-musl windows=x86_64-pc-windows-gnu
# One of mdbook's dependencies has some assembly, which needs nothing of a C library.
export CC_x86_64_unknown_linux_musl=gcc
cargo build --locked --profile download --features book --bins --target $linux --target $windows

dist=$PWD/target/dist
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
rm -rf "$dist"
mkdir "$dist"

shared=$scratch/shared
target/$linux/download/bfs-book read --out "$shared/book"
cp -r .ci/archive/. LICENSE-* "$shared"
cp -r --parents lessons/inputs "$shared"

# Makes $scratch/TARGET/bfs-book, given the target and the ending of its programs' names.
gather() {
    mkdir "$scratch/$1"
    cp -r "$shared" "$scratch/$1/bfs-book"
    for program in bfs-book $(basename -s .rs lessons/lesson*.rs); do
        cp "target/$1/download/$program$2" "$scratch/$1/bfs-book"
    done
}
gather $linux ""
gather $windows .exe
tar -czf "$dist/bfs-book-linux.tar.gz" --owner=0 --group=0 -C "$scratch/$linux" bfs-book
(cd "$scratch/$windows" && zip -qr "$dist/bfs-book-windows.zip" bfs-book)
du -h "$dist"/*

home=$scratch/home
mkdir -p "$home/bin"
tar -xzf "$dist/bfs-book-linux.tar.gz" -C "$home"
# A program that names no loader needs no library of the system's, however old that is.
if readelf --program-headers "$home"/bfs-book/{bfs-book,lesson*[0-9]} | grep INTERP; then exit 1; fi

# Only the book's scripts make a player's buttons, so this shows that they run from the disk.
chromium --headless --no-sandbox --disable-gpu --user-data-dir="$scratch/browser" \
    --dump-dom "file://$home/bfs-book/book/mazes.html" >"$scratch/page.html" 2>/dev/null
grep -q 'class="bfs-view-controls"' "$scratch/page.html"

for program in sh g++ as ld; do ln -s "$(command -v $program)" "$home/bin"; done
student() { env -i HOME="$home" PATH="$home/bfs-book:$home/bin" "$@"; }
solution=$PWD/lessons/exercises/maze/solution.cpp
cd "$home"
[ "$(echo 100 5 17 | student lesson5)" = 4 ]
student lesson1 bfs-book/lessons/inputs/graph.txt
student bfs-book init practice --cpp
cd practice
{ student bfs-book check maze --json || true; } | grep '"verdict": *"wrong-answer"' >/dev/null
cp "$solution" maze.cpp
student bfs-book check maze
