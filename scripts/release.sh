#!/usr/bin/env bash
# Builds the archive of a release for this kind of machine, and prints its path.
set -euo pipefail
source scripts/tools.sh

need_release
name=mansfield-$("$MANSFIELD" --version | cut -d' ' -f2)-$(rustc --print host-tuple)
folder=$(dirname "$MANSFIELD")/archive
rm -rf "$folder"
mkdir -p "$folder/$name"
cp "$MANSFIELD" "$folder/$name"
# Only what git tracks, since an operator keeps secrets in deploy/.
git ls-files -z README.md LICENSE docs examples clients deploy | tar --null -T - -cf - | tar -xf - -C "$folder/$name"
tar -czf "$folder/$name.tar.gz" -C "$folder" "$name"
rm -r "${folder:?}/$name"
echo "$folder/$name.tar.gz"
