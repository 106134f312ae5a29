"""Stands in for the desktop's service that has this name, and prints what it is asked."""

import sys

from jeepney import HeaderFields, MessageType, message_bus, new_method_return
from jeepney.io.blocking import open_dbus_connection

with open_dbus_connection("SESSION") as bus:
    bus.send_and_get_reply(message_bus.RequestName(sys.argv[1]))
    print("ready", flush=True)
    for call in iter(bus.receive, None):
        if call.header.message_type is MessageType.method_call:
            asked = call.header.fields[HeaderFields.member]
            print(asked, flush=True)
            bus.send(new_method_return(call, *(("u", (1,)) if asked == "Inhibit" else ())))
