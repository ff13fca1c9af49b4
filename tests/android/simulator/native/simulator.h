// What the fake system libraries share.

// What is written here reaches phone.py as notes.
extern int log_file;

void prepare_main_looper(void);
