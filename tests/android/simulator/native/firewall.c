// Denies the app its loopback, as a maker's network switch or a firewall does. It is loaded ahead
// of glibc for the Java VM, and for the app's library too.
#include <errno.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int has_fault(const char *name) { return strstr(getenv("SIM_FAULTS"), name) != NULL; }

int bind(int socket, const struct sockaddr *address, socklen_t length) {
    if (has_fault("no-listening")) {
        errno = EACCES;
        return -1;
    }
    return syscall(SYS_bind, socket, address, length);
}

// The line to phone.py stays open. The port has the same place in an IPv6 address.
int connect(int socket, const struct sockaddr *address, socklen_t length) {
    int port = ntohs(((const struct sockaddr_in *)address)->sin_port);
    if (has_fault("no-connecting") && port != atoi(getenv("SIM_PORT"))) {
        errno = EPERM;
        return -1;
    }
    return syscall(SYS_connect, socket, address, length);
}
