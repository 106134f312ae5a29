/* Wine cannot list a server's interfaces, and Prism asks for that. These are the stand-in's. */
#include <windows.h>
#include <rpc.h>

static RPC_IF_ID ids[] = {
    {{0xdff50b99, 0xf7fd, 0x4ca7, {0xa8, 0x2c, 0xda, 0xeb, 0x3e, 0x02, 0x52, 0x95}}, 1, 0},
    {{0x019e4216, 0xa9a1, 0x7540, {0xa2, 0x17, 0xe1, 0xa2, 0xd2, 0x79, 0x30, 0x25}}, 1, 0},
};
static struct {
    unsigned long count;
    RPC_IF_ID *each[2];
} listed = {2, {&ids[0], &ids[1]}};

RPC_STATUS list_interfaces(RPC_BINDING_HANDLE server, void **found) {
    *found = &listed;
    return RpcMgmtIsServerListening(server);
}

RPC_STATUS free_interfaces(void **found) {
    return RPC_S_OK;
}
