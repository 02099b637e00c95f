#!/usr/bin/env bash
# static_site.sh SITE COPY PATH: copies a site for a host of plain files, which serves it under PATH.
set -euo pipefail

if (($# != 3)) || [[ ! $3 =~ ^/([[:alnum:]._~%-]+/)*$ || -e $2 ]]; then
  echo "Usage: static_site.sh SITE NEW_FOLDER PATH, with a PATH such as / or /recre/" >&2
  exit 2
fi

cp -R "$1" "$2"
# Such a host compresses for itself, and would publish the build's own records.
find "$2" -type f \( -name '*.br' -o -name '*.gz' -o -name '.*' \) -delete
# The one page that cannot use relative links, since it is sent for paths of any depth.
sed -i "s|<base href=\"/\"|<base href=\"$3\"|" "$2/404.html"
