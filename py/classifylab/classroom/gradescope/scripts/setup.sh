#!/usr/bin/env bash
# Installs the grader's dependencies. The grader itself is in the classifylab folder beside this.
set -euo pipefail
cd "$(dirname "$0")"

# Ubuntu's Python cannot make a virtual environment until this package is added.
if ! python3 -c "import ensurepip" 2>/dev/null; then
  apt-get update
  apt-get install -y python3-venv
fi
python3 -m venv venv
venv/bin/python -m pip install --quiet --no-cache-dir -r requirements.txt

# If this image cannot grade, the build should fail now. A first run also fills the caches.
venv/bin/python -c "from classifylab.cli import app; app()" \
  grade classifylab/exercise/solution.py --jobs 1 --fail-under 100
