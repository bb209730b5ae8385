import type { Plugin } from 'vite';

/** Charts and formulas write their own styles, which can fetch nothing under the other rules. */
const COMMON = ["default-src 'none'", "style-src 'self' 'unsafe-inline'", "base-uri 'none'", "form-action 'none'"];

/** The site can reach its own origin and no other. */
export const SITE_POLICY = [
  ...COMMON,
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
].join('; ');

/** A saved web page runs its one script and can reach nothing. */
export const savedPagePolicy = (scriptHash: string): string =>
  [
    ...COMMON,
    `script-src 'sha256-${scriptHash}' 'wasm-unsafe-eval'`,
    'worker-src blob:',
    'connect-src data:',
    'img-src blob: data:',
    'font-src data:',
  ].join('; ');

/** A policy in a tag binds only what follows it, and static hosts send no headers. */
export const withPolicy = (html: string, policy: string): string =>
  html.replace(
    /<meta charset[^>]*>/,
    (charset) =>
      `${charset}\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />` +
      '\n    <meta name="referrer" content="no-referrer" />',
  );

export const contentPolicy = (): Plugin => ({
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (html) => withPolicy(html, SITE_POLICY),
});
