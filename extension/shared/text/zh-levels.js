// What reading a typed level has to say, in Chinese.

/** @type {import("./en-grammar.js").ByCode<import("../messages.js").Fault>} */
export const levelFaults = {
  "not-text": () => "这既不是文本也不是图片。请把关卡存为 UTF-8 文本、CSV 或 JSON。",
  "damaged-picture": () => "图片已损坏或不完整，请重新保存或下载。",
  empty: () => "没有内容。请每行写一根试管，从下往上，空管写 -。",
  "not-a-puzzle": () =>
    "这看起来不是关卡。请每行写一根试管，从下往上，空管写 -；数字华容道按行写数字，空格写 0。",
  "too-long": ({ kilobytes }) => `文本太长，上限是 ${kilobytes} KB。`,
  "too-many-tubes": ({ count, limit }) => `有 ${count} 根试管，上限是 ${limit} 根。`,
  "too-many-colors": ({ limit }) => `颜色太多，上限是 ${limit} 种。`,
  "too-tall": ({ tube, limit }) => `${tube} 号管太高，上限是 ${limit} 格。`,
  "long-name": ({ limit }) => `有个颜色的名称太长，上限是 ${limit} 字节。`,
  "not-json": ({ column }) => `JSON 在第 ${column} 列有误，请检查那里的逗号、引号和括号。`,
  "no-board-field": () =>
    '关卡里既没有 "tubes" 也没有 "tiles"。写法如 {"tubes": [["a", "b"], ["b", "a"], []]}。',
  "bad-value": ({ field, cause }) => `“${field}”的值有误（${cause}）。`,
  "given-twice": ({ field }) => `“${field}”出现了两次且值不同，请只保留一个。`,
  "unknown-field": ({ field }) =>
    `“${field}”可能影响答案，但不是关卡的字段。请改用 rules、win、capacity 或 obstacles，或删掉它。`,
  "unclear-line": ({ text }) =>
    `“${text}”可能影响答案，但既不是棋盘的一部分，也不是它的设置。请改写，或在行首加 #。`,
  "unknown-obstacle-field": ({ field }) => `障碍没有“${field}”这个字段。请用 tubes、effect、color 和 until。`,
  "not-a-color": ({ word }) => `“${word}”不是颜色。障碍请写在末尾的圆括号里，如 (ice)；备注请写在 # 之后。`,
  "wrong-size": ({ text, tubes }) =>
    `“${text}”与列出的 ${tubes} 根试管不符。请列出每根试管，空管写 -，或在这一行前加 #。`,
  "uneven-padding": ({ tube, slots, capacity }) =>
    `${tube} 号管补到了 ${slots} 格，其他试管却是 ${capacity} 格。如果它确实是这么大，请在后面写 (capacity ${slots})；否则请去掉补位，空管写 -。`,
  "unit-per-line": () => "每行只有一格。请每行写一根试管，从下往上，各格用空格隔开，空管写 -。",
  miscount: ({ cause }) => `各颜色的数量对不上，请检查有没有写错、多写或漏写。\n${cause}`,
  brackets: () => "括号没有配对。请补全，或每行写一根试管，不用括号。",
  several: () => "这可能是多个关卡，请用空行隔开。",
  "no-room": () => "每根试管都是满的，漏了空管。请为每根空管加一行 -。",
  "empty-count": ({ stated, listed }) =>
    `写明有 ${stated} 根空管，却列出了 ${listed} 根。请全部列出，或去掉这个数目。`,
  gap: ({ tube }) => `${tube} 号管中间有空位。请每行写一根试管，从下往上。`,
  columns: () => "试管是按列写的。请每行写一根试管，从下往上，空管写 -。",
  misnumbered: ({ place, number }) =>
    `第 ${place} 根试管的编号是 ${number}。请按顺序列出每根试管，空管写 -。`,
  "hidden-word": ({ word }) => `“${word}”可能表示未知颜色。未知请写 ?，否则请给这种颜色换个名称。`,
  "bad-obstacle": ({ text }) => `“${text}”不是障碍的写法。可以先去掉它，再到“编辑”里添加障碍。`,
  "not-a-tile": ({ word }) => `“${word}”不是数字。空格请写 0 或 _。`,
  ragged: ({ count, width }) => `这一行有 ${count} 格，但每行应有 ${width} 格。空格请写 0 或 _。`,
  "not-square": ({ count }) => `一行里的 ${count} 个数字排不成正方形，请分行书写。`,
};

/** @type {typeof import("./en-levels.js").levelNotes} */
export const levelNotes = {
  skipped: ({ line, text }) => `已跳过第 ${line} 行“${text}”。`,
  "empty-mark": ({ mark }) => `“${mark}”按空位处理。`,
  "blank-rows": ({ count }) => `${count} 个空行按空管处理。`,
  "top-first": () => "试管按从上往下读取。",
  square: ({ side }) => `数字按 ${side} × ${side} 排列。`,
  "blank-mark": ({ mark }) => `“${mark}”按空格处理。`,
  "stated-goal": () => "第二个局面按目标处理。",
  renamed: ({ from, to }) => `“${from}”按“${to}”处理。`,
  ignored: ({ field }) => `已忽略“${field}”。`,
  renumbered: ({ first }) => `文本中的试管从 ${first} 开始编号，步骤从 1 开始。`,
};
