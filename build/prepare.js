// Builds dist/ for `npm pack` and for an install from a git URL.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// `npm install --global git+…` runs this in a clone without installing the build tools there.
if (!existsSync('node_modules/vite'))
  execSync('npm ci --global=false --location=project --include=dev --ignore-scripts --no-audit', { stdio: 'inherit' });

const { build } = await import('vite');
await build({ logLevel: 'warn' });
