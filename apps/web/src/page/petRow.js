import { jobLinkAttributes } from '@tidepet/report/internal/page';
import { element, setAttributes, setShown, setText } from '../dom.js';
import { thumbnailCanvas } from './thumbnails.js';
import { button, icon } from './widgets.js';
export function createPetRow(onChoose) {
    const [canvas, title, caption] = [thumbnailCanvas(), element('strong'), element('span')];
    const chooser = button(canvas, onChoose, { class: 'pet' });
    chooser.append(element('span', { class: 'words' }, title, caption));
    const jobLink = element('a', { class: 'job-link', title: 'Open the CI job' }, icon('outward'));
    let painted;
    function showJobLink(pet) {
        const link = jobLinkAttributes(pet.jobUrl);
        setAttributes(jobLink, { href: undefined, ...link, 'aria-label': `Open the job ${pet.title}` });
        setShown(jobLink, link !== undefined);
    }
    return {
        element: element('li', {}, chooser, jobLink),
        show(pet, isCurrent, paint) {
            setText(title, pet.title);
            setText(caption, pet.caption);
            setAttributes(chooser, {
                title: [pet.title, pet.detail, pet.caption].filter(Boolean).join('\n'),
                'aria-current': isCurrent ? 'true' : undefined,
            });
            chooser.classList.toggle('needs-you', pet.needsYou === true);
            showJobLink(pet);
            if (painted?.look !== pet.look || painted.paint !== paint)
                paint(canvas, pet.look);
            painted = { look: pet.look, paint };
        },
    };
}
