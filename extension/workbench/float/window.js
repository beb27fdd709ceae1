// The video element that goes into picture-in-picture.

/** Safari floats only a video that is in the page. */
export function newVideo() {
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    preload: "auto",
    className: "unseen",
  });
  video.setAttribute("aria-hidden", "true");
  return document.body.appendChild(video);
}

/**
 * An iPhone's home-screen app says that picture-in-picture is enabled, though it has none. Safari's video
 * knows better, but says no until it has its metadata.
 * @param {HTMLVideoElement & {webkitSupportsPresentationMode?: (mode: string) => boolean}} video
 */
export const canFloat = (video) =>
  Boolean(document.pictureInPictureEnabled) &&
  (video.readyState < video.HAVE_METADATA ||
    video.webkitSupportsPresentationMode?.("picture-in-picture") !== false);

/** @param {HTMLVideoElement} video */
export const isFloating = (video) => document.pictureInPictureElement === video;

/** @param {HTMLVideoElement} video */
export function sink(video) {
  if (isFloating(video)) document.exitPictureInPicture().catch(() => {});
}
