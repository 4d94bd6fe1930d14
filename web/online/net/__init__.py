"""The thin layer that touches the network: WebRTC, and the PeerJS client."""
