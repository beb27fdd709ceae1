// The reader's questions about a picture, in Chinese.

/** @type {typeof import("./en-questions.js").questions} */
export const questions = {
  yes: "是",
  no: "不是",
  empty: "空的",
  about: {
    tube: "这是一根可以用的管子吗？",
    capacity: "这根管子能装几格？",
    fill: "这根管子里有几格？",
    same: "这两格是同一种颜色吗？",
    hidden: "这一格的颜色是隐藏的吗？",
    mark: "这根管子上有东西吗？",
    sign: "这根管子的标记和另一格是同一种颜色吗？",
    rules: "一步移动多少？",
    whole: "显示的是完整的一个棋盘吗？",
  },
  marks: {
    none: "没有",
    cover: "遮挡",
    ice: "冰块",
    clay: "黏土",
    key: "钥匙",
    tag: "颜色标签",
    base: "彩色底座",
    "empty-base": "要求留空的底座",
  },
};
