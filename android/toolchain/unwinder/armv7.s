// Stands in for the NDK's unwinder. The app's panics abort, so nothing is ever unwound.
// A symbol must be typed as a function for a call from Thumb code to reach it.

// Both answer _URC_END_OF_STACK: a backtrace is empty, and a throw finds no handler.
.irp name, _Unwind_Backtrace, _Unwind_RaiseException
.globl \name
.type \name, %function
\name:
.endr
    mov r0, #5
    bx lr

// These are reached only from within an unwinding.
.irp name, _Unwind_Resume, _Unwind_DeleteException, _Unwind_GetDataRelBase, _Unwind_GetLanguageSpecificData, _Unwind_GetRegionStart, _Unwind_GetTextRelBase, _Unwind_VRS_Get, _Unwind_VRS_Set, __gnu_unwind_frame, __aeabi_unwind_cpp_pr0, __aeabi_unwind_cpp_pr1
.globl \name
.type \name, %function
\name:
.endr
    b abort
