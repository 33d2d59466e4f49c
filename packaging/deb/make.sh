#!/usr/bin/env bash
# Makes the .deb. Run by scripts/package.sh: make.sh INSTALLED_TREE VERSION EMPTY_FOLDER OUTPUT_FOLDER
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
installed=$1 version=$2 output=$4
cd "$3"

tree=debian/springlab
mkdir debian
cp -a "$installed" $tree
mkdir $tree/DEBIAN

documents=$tree/usr/share/doc/springlab
mv $documents/NOTICE.txt $documents/copyright
cat >>$documents/copyright <<END

The licences are in /usr/share/common-licenses/GPL-3, LGPL-3 and MPL-2.0, and
in BSL-1.0.txt beside this file.
END

echo "Source: springlab" >debian/control # dpkg-shlibdeps works only in a source package
linked=$(dpkg-shlibdeps -O $tree/usr/bin/*)
architecture=$(dpkg --print-architecture)
cat >$tree/DEBIAN/control <<END
Package: springlab
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-SpringLab}${DEBEMAIL:+ <$DEBEMAIL>}
Installed-Size: $(du -sk --apparent-size $tree/usr | cut -f1)
Depends: ${linked#shlibs:Depends=}$(printf ', %s' "${runtime_packages[@]}")
Section: education
Priority: optional
Description: elastic pendulum for the classroom
 A ball swings and bounces on a spring, with an arrow for each force and live
 charts of force and energy, in English or Simplified Chinese. springlab-cli
 simulates and fits measurements without a window.
END
(cd $tree && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)

package=$output/springlab_${version}_$architecture.deb
dpkg-deb --root-owner-group --build $tree "$package" >/dev/null
say "wrote $package"
