// Stands in for the NDK's unwinder. The app's panics abort, so nothing is ever unwound.

// Both answer _URC_END_OF_STACK: a backtrace is empty, and a throw finds no handler.
.irp name, _Unwind_Backtrace, _Unwind_RaiseException
.globl \name
\name:
.endr
    mov eax, 5
    ret

// These are reached only from within an unwinding.
.irp name, Resume, DeleteException, FindEnclosingFunction, GetCFA, GetDataRelBase, GetIP, GetIPInfo, GetLanguageSpecificData, GetRegionStart, GetTextRelBase, SetGR, SetIP
.globl _Unwind_\name
_Unwind_\name:
.endr
    jmp abort@PLT
