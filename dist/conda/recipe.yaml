# The conda package: the archive that `mvn package` made, with conda-forge's Java. See docs/install.md.
context:
  version: 0.4.0

package:
  name: pcipg
  version: ${{ version }}

source:
  path: ../target/pcipg-${{ version }}.tar.gz

build:
  noarch: generic
  script: build.sh

requirements:
  run:
    - __unix
    - openjdk >=17

tests:
  - script:
      - pcipg --version | grep -x "pcipg ${{ version }}"
      - pcipg demo --quiet
      - test -s pcipg-demo/report.html

about:
  summary: Finds protein complexes in an interaction network.
  license: MIT
  license_file: [LICENSE, THIRD-PARTY.txt, licenses/]
