//! What the engine must find, avoid and obey.
