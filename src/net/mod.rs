//! Games between two devices: the protocol, rooms, the server and its clients.
