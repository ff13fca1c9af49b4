// What a browser does in place of a device.
(() => {
  // As in controller/host.rs. A test in host/browser/device.rs compares the two.
  const LARGEST_FILE = 1024 << 20;

  // A guest's page comes from someone else's machine, which must not get its clipboard or files.
  const isGuest = location.pathname === "/" || location.pathname.startsWith("/r/");

  /** @param {string} path @param {Record<string, string>} query @param {BodyInit} [body] */
  const post = async (path, query, body) =>
    isGuest || fetch(`${path}?${new URLSearchParams(query)}`, { method: "POST", body });

  /** @param {string} what @param {string} [text] */
  const tell = (what, text) => post("tell", { what }, text);

  /** @param {unknown} error */
  const fail = (error) => tell("failed", error instanceof Error ? error.message : String(error));

  /** @param {File | undefined} file */
  const open = (file) =>
    file && (file.size > LARGEST_FILE ? tell("too-large") : post("upload", { name: file.name }, file).catch(fail));

  /** @param {Blob | undefined} picture */
  const openPicture = (picture) =>
    picture && (picture.size > LARGEST_FILE ? tell("too-large") : post("upload", {}, picture).catch(fail));

  /** @param {string} accept @param {(file: File | undefined) => unknown} take */
  function pick(accept, take) {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.onchange = () => take(input.files?.[0]);
    input.click();
  }

  async function pastePicture() {
    for (const item of await navigator.clipboard.read()) {
      const type = item.types.find((each) => each.startsWith("image/"));
      if (type) return openPicture(await item.getType(type));
    }
    return tell("pasted", "");
  }

  /** @param {string} text */
  const copy = (text) => navigator.clipboard.writeText(text).then(() => tell("copied"), fail);

  /** @type {Map<string, HTMLAudioElement>} */
  const sounds = new Map();

  // A browser lists its voices only some time after it is first asked.
  const speech = "speechSynthesis" in window ? speechSynthesis : null;
  speech?.getVoices();

  /** A voice that is not on the device would send the words to its maker. @param {{ text: string, tag: string }} call */
  function speak({ text, tag }) {
    const own = speech?.getVoices().filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === tag.split("-")[0]) ?? [];
    const voice = own.find(({ lang }) => lang.replace("_", "-") === tag) ?? own[0];
    if (!voice) return;
    speech?.cancel();
    speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  }

  /** @type {Record<string, (text: any) => unknown>} */
  const actions = {
    play(name) {
      const sound = sounds.get(name) ?? new Audio(`sounds/${name}`);
      sounds.set(name, sound);
      sound.currentTime = 0;
      // No sound device, or no touch yet, means silence.
      sound.play().catch(() => {});
    },
    speak,
    copy,
    share: (text) => (navigator.share ? navigator.share({ text }).catch(() => {}) : copy(text)),
    paste: () => navigator.clipboard.readText().then((text) => tell("pasted", text), fail),
    pastePicture: () => pastePicture().catch(fail),
    pick: () => pick("", open),
    pickPicture: () => pick("image/jpeg,image/png,image/webp", openPicture),
    download: (name) => Object.assign(document.createElement("a"), { href: "download", download: name }).click(),
  };

  /**
   * Every tab hears each command, so only one that is in view obeys.
   * @param {{ action: string, text: unknown }} command
   */
  const perform = ({ action, text }) => document.hidden || actions[action](text);
  Object.assign(window, { perform });

  addEventListener("paste", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest(".field");
    if (isTyping) return;
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text") ?? ""];
    // An office program puts a picture of the text beside it. A file manager puts the file's name.
    if (file && (!text.trim() || text.includes(file.name) || document.querySelector(".photo"))) open(file);
    else tell("pasted", text);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
})();
