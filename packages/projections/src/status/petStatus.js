/** In the order in which pets are listed. */
export const PET_STATES = ['needs-you', 'working', 'idle', 'ended', 'unreadable'];
