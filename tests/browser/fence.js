// Runs before the page in every test of online play. It keeps WebRTC, WebSockets and fetch on this
// machine, and logs an error, which fails the test, if the page tries to use anything else.
(() => {
  const isLocal = (url) => /^(\w+:(\/\/)?127\.0\.0\.1([:/?]|$)|blob:|data:)/.test(url);
  const refuse = (what) => {
    console.error(`left this machine: ${what}`);
    throw new TypeError(`refused: ${what}`);
  };
  const seen = { gathered: [], sockets: [], channels: [] };
  window.traffic = seen;

  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration = {}) {
      const urls = (configuration.iceServers ?? []).flatMap((server) => server.urls);
      // PeerJS probes for features with a connection that names its own servers and never starts.
      super(urls.every(isLocal) ? configuration : {});
      this.urls = urls;
    }
    setLocalDescription(...description) {
      if (!this.urls.every(isLocal)) refuse(this.urls);
      seen.gathered.push(this);
      return super.setLocalDescription(...description);
    }
    createDataChannel(...options) {
      seen.channels.push(super.createDataChannel(...options));
      return seen.channels.at(-1);
    }
  };

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(isLocal(url) ? url : refuse(url));
      seen.sockets.push(url);
    }
  };

  const { fetch } = window;
  window.fetch = async (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    return isLocal(url) ? fetch(resource, options) : refuse(url);
  };
})();
