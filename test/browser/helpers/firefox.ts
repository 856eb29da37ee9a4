// A stock Firefox, driven over WebDriver BiDi, and what Playwright cannot yet do in it.
// Playwright is held at 1.64: later releases send a command that Firefox 153 ESR lacks.
import { firefox, type Locator, type Page } from 'playwright-core';

export const FIREFOX = process.env.FIREFOX_PATH;

export const launchFirefox = () =>
  firefox.launch({ channel: 'moz-firefox', executablePath: FIREFOX });

/** No event tells of a download of a blob, so its bytes are read from the link. */
export async function readLinkedFile(page: Page, start: () => Promise<unknown>) {
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.linked = fetch(this.href).then((response) => response.bytes());
    };
  });
  await start();
  return Buffer.from(await page.evaluate(async () => [...(await window.linked)]));
}

/** The driver's `dblclick` is two single clicks, so the second is made up as a mouse would send it. */
export async function imitateDoubleClick(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await target.click();
  await target
    .page()
    .evaluate(
      ([x, y]) =>
        document
          .elementFromPoint(x, y)
          .dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 2 })),
      [x + width / 2, y + height / 2],
    );
}
