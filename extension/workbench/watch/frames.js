// The pictures of a window that the player shares. A hidden page gets no animation frames and few
// timers, but a track's frames go on arriving.

import { EngineError } from "../../engine/client.js";
import { newCanvas } from "../float/poster.js";

/** The reader gains nothing from a larger picture. */
const LONGEST_EDGE = 1280;
const FRAMES_A_SECOND = 15;

const Processor = Reflect.get(globalThis, "MediaStreamTrackProcessor");

export const canWatch = Boolean(Processor && navigator.mediaDevices?.getDisplayMedia);

export class Frames {
  /** @type {VideoFrame | undefined} No earlier one is kept. */
  #latest;
  #track;
  #pen = newCanvas(1, 1);

  /** @returns {Promise<MediaStreamTrack | undefined>} Nothing where the player shares no window. */
  static async choose() {
    const options = {
      video: { frameRate: FRAMES_A_SECOND },
      selfBrowserSurface: "exclude",
      monitorTypeSurfaces: "exclude",
    };
    try {
      return (await navigator.mediaDevices.getDisplayMedia(options)).getVideoTracks()[0];
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "NotAllowedError")) throw error;
      // Only its message tells the system's refusal from a picker that the player closed.
      if (error.message.includes("by system")) throw new EngineError("screen-forbidden", error.message);
      return undefined;
    }
  }

  /**
   * @param {MediaStreamTrack} track
   * @param {() => void} onFrame
   * @param {() => void} onEnd
   */
  constructor(track, onFrame, onEnd) {
    this.#track = track;
    // With a least rate, a window that keeps still sends its last frame again.
    track.applyConstraints({ frameRate: { min: FRAMES_A_SECOND, max: FRAMES_A_SECOND } }).catch(() => {});
    const write = (/** @type {VideoFrame} */ frame) => {
      this.#latest?.close();
      this.#latest = frame;
      onFrame();
    };
    /** @type {ReadableStream<VideoFrame>} */
    const frames = new Processor({ track: /** @type {MediaStreamVideoTrack} */ (track), maxBufferSize: 1 })
      .readable;
    frames
      .pipeTo(new WritableStream({ write }))
      .catch(() => {})
      .then(() => {
        this.#latest?.close();
        this.#latest = undefined;
        onEnd();
      });
  }

  /** @returns {string | undefined} The newest frame as a data URL. */
  picture() {
    const frame = this.#latest;
    if (!frame) return undefined;
    const { canvas } = this.#pen;
    const scale = Math.min(1, LONGEST_EDGE / Math.max(frame.displayWidth, frame.displayHeight));
    [canvas.width, canvas.height] = [frame.displayWidth * scale, frame.displayHeight * scale];
    this.#pen.drawImage(frame, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg", 0.95);
  }

  stop() {
    this.#track.stop();
  }
}
