// The reader's questions about a picture, in English.

export const questions = {
  yes: "Yes",
  no: "No",
  empty: "Empty",
  about: {
    tube: "Is this a tube that can be played?",
    capacity: "How many units fit in this tube?",
    fill: "How many units are in this tube?",
    same: "Are these two the same colour?",
    hidden: "Is this unit’s colour hidden?",
    mark: "Is there something on this tube?",
    sign: "Does this tube’s sign show the other unit’s colour?",
    rules: "What does one move carry?",
    whole: "Does the whole board show, and only one?",
  },
  marks: {
    none: "Nothing",
    cover: "A cover",
    ice: "Ice",
    clay: "Clay",
    key: "A key",
    tag: "A colour tag",
    base: "A coloured base",
    "empty-base": "A base for ending empty",
  },
};
