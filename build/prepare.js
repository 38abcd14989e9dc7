// Builds dist/ for `npm pack` and for an install from a git URL.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// `npm install --global git+…` runs this in a temporary clone without installing the build tools there.
if (!existsSync('node_modules/vite')) {
  // Left to itself, npm would install a link to that clone and then delete the clone.
  if (process.env.npm_config_global && !process.env.npm_config_install_links) {
    console.error('To install Tableside globally from git, add --install-links to the command.');
    process.exit(1);
  }
  execSync('npm ci --global=false --location=project --include=dev --ignore-scripts --no-audit', { stdio: 'inherit' });
}

const { build } = await import('vite');
await build({ logLevel: 'warn' });
