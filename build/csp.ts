import type { Plugin } from 'vite';

const POLICY = ["default-src 'self'", "object-src 'none'", "base-uri 'none'", "form-action 'none'"].join('; ');

/** Built pages only: the dev server needs inline styles and a socket. */
export const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*?>/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`),
});
