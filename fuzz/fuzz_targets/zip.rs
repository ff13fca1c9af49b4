#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| xiangqi_records::fuzzing::zip(data));
