import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGES } from '../play/shared/pages.js';

/** The guides need a server. A home page that was opened from a folder goes to this page instead. */
export function writeFolderPage(site: string): void {
  const links = PAGES.map(
    ({ name, title, summary }) =>
      `<li><a href="play/${name}/index.html">${title}</a>. ${summary}</li>`,
  );
  writeFileSync(
    join(site, 'folder.html'),
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>board-rules</title>
<link rel="icon" href="assets/favicon.svg">
</head>
<body style="max-width: 40rem; margin: 3rem auto; padding: 1rem; font: 1.1rem/1.8 sans-serif">
<h1>board-rules</h1>
<p>These pages work straight from this folder:</p>
<ul>${links.join('')}</ul>
<p>The guides need a web server. To read them, run <code>npm run docs:serve</code> in the repository.</p>
</body>
</html>
`,
  );
}
