#!/usr/bin/env bash
# Installs the grader's Python and libraries. The grader itself is in the classifylab folder.
set -euo pipefail
cd "$(dirname "$0")"

# Gradescope's harness needs the image's Python as it is, so everything goes into this folder.
if ! python3 -m pip --version > /dev/null 2>&1; then
  apt-get update
  apt-get install -y python3-pip
fi
python3 -m pip install --quiet --no-cache-dir --upgrade --target installer uv
export UV_PYTHON_INSTALL_DIR="$PWD/python" UV_NO_CACHE=1
installer/bin/uv venv --clear --python "$(cat python-version.txt)" venv
installer/bin/uv pip install --compile-bytecode --python venv --requirements requirements.txt

# If this image cannot grade, the build should fail now. A first run also fills the caches.
mapfile -t options < options.txt
venv/bin/python -c "from classifylab.cli import app; app()" \
  grade model-answer --one-student --jobs 1 "${options[@]}"
