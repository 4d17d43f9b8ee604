#!/usr/bin/env bash
# Installs conda-forge's .NET 8 SDK into a private folder and prints the path of dotnet.
# Nothing is installed system-wide.
#
#   export DOTNET=$(get-dotnet.sh [folder])
set -euo pipefail

home=${1:-${XDG_CACHE_HOME:-$HOME/.cache}/pcg-forge/dotnet}
dotnet=$home/lib/dotnet/dotnet

if [ ! -x "$dotnet" ]; then
  if ! command -v micromamba >/dev/null; then
    echo "This script needs micromamba. Install it, or install the .NET 8 SDK yourself and set DOTNET to its dotnet." >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$home" --override-channels --channel conda-forge 'dotnet-sdk=8' >&2
fi
echo "$dotnet"
