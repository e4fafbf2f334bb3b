# Runs one of another tool's scripts where it expects to be: in its place in the project.
# Usage, at the root of a tree: launch.sh hook|script FOLDER SCRIPT
set -eu
kind=$1 folder=$2 script=$3 root=$PWD
files=$(dirname "$0")/files

# A hook's tree is thrown away. Any other is judged afterwards, so the script gets a copy, which it may clean and build.
if [ "$kind" = script ]; then
  copy=$(mktemp -d "$root/.autoresearch-copy.XXXXXX")
  trap 'cd "$root"; rm -rf "$copy"' EXIT
  shopt -s dotglob
  for entry in "$root"/*; do
    [ "$entry" = "$copy" ] || cp -RPp "$entry" "$copy"
  done
  cd "$copy"
fi
cp -RPf "$files/." .

# The wrapper would download a Maven. The one on the PATH is the session's own, and works offline.
for wrapper in ./mvnw "./$folder/mvnw"; do
  if [ -f "$wrapper" ]; then
    rm "$wrapper"
    printf '#!/bin/sh\nexec mvn "$@"\n' > "$wrapper"
    chmod +x "$wrapper"
  fi
done

cd "./$folder"
if [ "$kind" = hook ]; then
  input=$(cat)
  printf %s "${input/"\"$root\""/"\"$PWD\""}" | bash "$script"
else
  bash "$script"
fi
