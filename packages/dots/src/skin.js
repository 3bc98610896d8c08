export const FORM_MOTIONS = ['spin', 'sway', 'pulse', 'ripple'];
