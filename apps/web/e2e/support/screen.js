import { readFileSync } from 'node:fs';
/** The page, as a person sees and works it. */
export class Screen {
    page;
    constructor(page) {
        this.page = page;
    }
    get timeline() {
        return this.page.getByRole('slider', { name: 'Timeline' });
    }
    get ocean() {
        return this.page.getByRole('img', { name: 'The pet, drawn in dots' });
    }
    get pets() {
        return this.page.getByRole('navigation', { name: 'Pets' }).getByRole('button');
    }
    button(name) {
        return this.page.getByRole('button', { name, exact: true });
    }
    /** The value of a line under Details in the summary. */
    fact(name) {
        return this.page.locator(`.facts dt:text-is("${name}") + dd`);
    }
    async seesTitle(title) {
        await this.page.getByRole('heading', { level: 1, name: title, exact: true }).waitFor();
    }
    async seesCaption(hasText) {
        await this.page.locator('.caption', { hasText }).waitFor();
    }
    async seesFact(name, hasText) {
        await this.fact(name).filter({ hasText }).waitFor();
    }
    async seesSecond(second) {
        await this.page.locator(`[role=slider][aria-valuenow="${second}"]`).waitFor();
    }
    async seesTabTitle(start) {
        while (!(await this.page.title()).startsWith(start))
            await this.page.waitForTimeout(50);
    }
    async seesMotion() {
        const first = await this.picture();
        while ((await this.picture()) === first)
            await this.page.waitForTimeout(50);
    }
    /** Presses on the timeline at one share of its width, and lets go at another. */
    async scrub(fromShare, toShare) {
        const box = await this.timeline.boundingBox();
        if (box === null)
            throw new Error('The timeline is not shown.');
        const { mouse } = this.page;
        await mouse.move(box.x + box.width * fromShare, box.y + box.height / 2);
        await mouse.down();
        await mouse.move(box.x + box.width * toShare, box.y + box.height / 2, { steps: 4 });
        await mouse.up();
    }
    /** The ocean's pixels, after the display has refreshed. */
    picture() {
        return this.ocean.evaluate(async (canvas) => {
            await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame);
            return canvas.toDataURL();
        });
    }
    async drop(name, content) {
        const file = { name, bytes: [...Buffer.from(content)] };
        const dataTransfer = await this.page.evaluateHandle(({ name, bytes }) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }, file);
        for (const type of ['dragenter', 'dragover', 'drop']) {
            await this.page.dispatchEvent('main', type, { dataTransfer });
        }
    }
    async download(press) {
        const downloading = this.page.waitForEvent('download');
        await press.click();
        const download = await downloading;
        const path = await download.path();
        return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
    }
    async exportAs(format) {
        await this.button('Export').click();
        return this.download(this.page.getByRole('button', { name: format }));
    }
}
