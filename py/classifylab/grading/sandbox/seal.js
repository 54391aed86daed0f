// WebAssembly can reach nothing but its own memory and the functions it imports. Once sealed, those
// are cut down to the lists below, so no Python, however hostile, reaches JavaScript.

/** They leave nothing behind outside Python's memory. Files are those of a disk held in memory. */
const HARMLESS = new Set(
  `_Py_CheckEmscriptenSignals_Helper emscripten_resize_heap
  emscripten_get_heap_max clock_res_get clock_time_get emscripten_date_now emscripten_get_now
  _tzset_js _timegm_js _mktime_js _localtime_js _gmtime_js random_get fd_fdstat_get
  __syscall_fstat64 __syscall_stat64 __syscall_lstat64 __syscall_newfstatat __syscall_faccessat
  __syscall_getcwd __syscall_getdents64 __syscall_readlinkat`.split(/\s+/),
);
/** Harmless on a file that the run opened itself, but one that was open before outlives it. */
const ON_A_STREAM = new Set(["fd_read", "fd_write", "fd_seek", "fd_close"]);
const CHANGE_THE_DISK = new Set(["mkdirat", "unlinkat", "rmdir", "renameat", "chdir"].map(syscall));

const NOT_PERMITTED = 63,
  NO_SPACE = 51,
  NOT_A_TERMINAL = 59,
  NO_SUCH_HOST = 2;
/** Answers given without asking JavaScript. Other system calls are not permitted. */
const FIXED = new Map([
  ["_try_fcntl64", 0],
  [syscall("fcntl64"), 0],
  [syscall("getuid32_js"), 0],
  [syscall("ioctl"), -NOT_A_TERMINAL],
  ["_emscripten_system", -NOT_PERMITTED],
  ["getaddrinfo", -NO_SUCH_HOST],
  ["fd_sync", 0],
]);
const OPEN_TO_CHANGE = 0o1103; // O_WRONLY, O_RDWR, O_CREAT, O_TRUNC
const DISK_BYTES = 8e6;
const BYTES_PER_CHANGE = 400;

/** @param {string} name */
function syscall(name) {
  return `__syscall_${name}`;
}

export class Seal {
  /** @type {any} Emscripten's file system, once sealed. */
  #files;
  /** @type {number[]} The standard streams, and any file that a library keeps open. */
  #openBefore = [];
  #touched = false;
  #diskLeft = DISK_BYTES;

  /** Whether everything outside Python's memory is just as it was when sealed. */
  get intact() {
    return !this.#touched && this.#open.length === this.#openBefore.length;
  }

  /** @returns {number[]} */
  get #open() {
    return this.#files.streams.flatMap((/** @type {any} */ stream) => (stream ? [stream.fd] : []));
  }

  /** @param {Record<string, any>} imports Changed in place, before they are linked. */
  wrap(imports) {
    for (const [name, original] of Object.entries(imports)) {
      if (HARMLESS.has(name)) continue;
      const sealed = this.#sealedVersion(name, original);
      if (typeof original === "function") {
        /** @param {any[]} values */
        const either = (...values) => (this.#files ? sealed : original)(...values);
        imports[name] = Object.assign(either, original);
      } else if (original?.[Symbol.toStringTag] === "WebAssembly.Suspending") {
        imports[name] = sealed;
      }
    }
  }

  /** @param {any} files */
  close(files) {
    const { write } = files;
    files.write = (/** @type {any[]} */ ...values) => {
      const [stream, , , length] = values;
      const growth = Math.max(0, stream.position - (stream.node.usedBytes ?? 0)) + length;
      if (!this.#spend(growth)) throw new files.ErrnoError(NO_SPACE);
      return write(...values);
    };
    this.#files = files;
    this.#openBefore = this.#open;
  }

  /**
   * @param {string} name
   * @param {(...values: any[]) => unknown} original
   * @returns {(...values: any[]) => unknown}
   */
  #sealedVersion(name, original) {
    if (FIXED.has(name)) return () => FIXED.get(name);
    if (ON_A_STREAM.has(name)) {
      return (stream, ...rest) => {
        if (this.#openBefore.includes(stream)) this.#touched = true;
        return original(stream, ...rest);
      };
    }
    if (name === syscall("openat") || CHANGE_THE_DISK.has(name)) {
      return (...values) => {
        const changes = CHANGE_THE_DISK.has(name) || values[2] & OPEN_TO_CHANGE;
        return changes && !this.#spend(BYTES_PER_CHANGE) ? -NO_SPACE : original(...values);
      };
    }
    if (name.startsWith(syscall(""))) return () => -NOT_PERMITTED;
    return () => {
      this.#touched = true;
      throw new Error(`${name} is sealed off`);
    };
  }

  /** @param {number} bytes */
  #spend(bytes) {
    this.#touched = true;
    return (this.#diskLeft -= bytes) >= 0;
  }
}
