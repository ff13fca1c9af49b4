//! Game records in the formats that other programs use.
