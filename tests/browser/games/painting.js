// A picture for picture puzzles: rings of changing colour round an uneven middle, so no two tiles are alike.

export function painting(width, height) {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  for (let ring = 30; ring > 0; ring--) {
    pen.fillStyle = `hsl(${ring * 47} 70% ${30 + ((ring * 13) % 45)}%)`;
    pen.beginPath();
    pen.ellipse(
      width * 0.38 + ring * 2,
      height * 0.44 - ring,
      (ring * width) / 30,
      (ring * height) / 38,
      0.6,
      0,
      7,
    );
    pen.fill();
  }
  return pen.canvas;
}
