import { chromium as driver } from "playwright-core";
import { onTestFinished } from "vitest";
import { chromium } from "./tools";

export const launchBrowser = () => driver.launch({ executablePath: chromium.path });

/** A page in a real Chromium, which closes when the test ends. */
export async function openPage() {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return browser.newPage();
}
