// What the Chinese tables share.

/** @type {(tubes: number[]) => string} */
export const tubeList = (tubes) => `${tubes.join("、")} 号管`;
