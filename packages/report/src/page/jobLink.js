/** A label is anyone's text, so only a web address becomes a link. */
export function jobLinkAttributes(jobUrl) {
    if (jobUrl === undefined || !/^https?:\/\//i.test(jobUrl) || !URL.canParse(jobUrl)) {
        return undefined;
    }
    return { href: jobUrl, rel: 'noopener noreferrer', target: '_blank' };
}
