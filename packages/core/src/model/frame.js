export const BEHAVIOURS = ['swim', 'dive', 'roll', 'breathe', 'drift', 'doze', 'wake'];
export const NEEDS = ['none', 'orient', 'approach', 'call'];
export const POD_SIZE = 6;
