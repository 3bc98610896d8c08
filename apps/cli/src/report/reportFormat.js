import { extname } from 'node:path';
export const REPORT_NAME_ADVICE = 'End its name with .html or .md.';
export function reportFormatOf(path) {
    const extension = extname(path).toLowerCase();
    if (extension === '.html' || extension === '.htm')
        return 'html';
    return extension === '.md' || extension === '.markdown' ? 'markdown' : undefined;
}
