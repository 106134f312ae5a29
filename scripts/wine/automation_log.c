/* Stands in for UIAutomationCore.dll, since no UI Automation client works under Wine.

   What Qt hands to Windows, and so to NVDA, JAWS and Narrator, is added to the file that
   AUTOMATION_LOG names, one JSON object a line. */

#define COBJMACROS
#include <windows.h>
#include <initguid.h>
#include <oleauto.h>
#include <stdio.h>

#define EXPORT __declspec(dllexport)

enum { ROOT_OBJECT = -25, FOCUS_CHANGED = 20005, NEXT_SIBLING = 1, FIRST_CHILD = 3 };

DEFINE_GUID(SIMPLE, 0xd6dd68d1, 0x86fd, 0x4332, 0x86, 0x66, 0x9a, 0xbe, 0xde, 0xa2, 0xd2, 0x4c);
DEFINE_GUID(FRAGMENT, 0xf7063da8, 0x8359, 0x439c, 0x92, 0x97, 0xbb, 0xc5, 0x29, 0x9a, 0x7d, 0x87);

/* The first methods of IRawElementProviderSimple and IRawElementProviderFragment. MinGW's
   headers for them differ from one release to the next. */
typedef struct {
    IUnknownVtbl unknown;
    void *get_ProviderOptions, *GetPatternProvider;
    HRESULT (*GetPropertyValue)(IUnknown *, int property, VARIANT *);
} Simple;

typedef struct {
    IUnknownVtbl unknown;
    HRESULT (*Navigate)(IUnknown *, int direction, IUnknown **);
} Fragment;

static const struct { int id; const char *key; } PROPERTIES[] = {
    {30003, "type"},    {30005, "name"},      {30013, "help"},
    {30008, "focused"}, {30022, "offscreen"}, {30159, "description"},
};

static FILE *log_file;

static void begin(const char *kind) {
    const WCHAR *path = _wgetenv(L"AUTOMATION_LOG");
    if (!log_file) log_file = _wfopen(path ? path : L"NUL", L"ab");
    fprintf(log_file, "{\"kind\": \"%s\"", kind);
}

static HRESULT end(void) {
    fputs("}\n", log_file);
    fflush(log_file);
    return S_OK;
}

static void write_string(const WCHAR *text) {
    fputc('"', log_file);
    for (; text && *text; text++) {
        BOOL plain = *text >= ' ' && *text <= '~' && *text != '"' && *text != '\\';
        fprintf(log_file, plain ? "%c" : "\\u%04x", *text);
    }
    fputc('"', log_file);
}

static void write_properties(IUnknown *element) {
    IUnknown *simple;
    if (IUnknown_QueryInterface(element, &SIMPLE, (void **)&simple) != S_OK) return;
    for (size_t i = 0; i < ARRAYSIZE(PROPERTIES); i++) {
        VARIANT value = {0};
        ((Simple *)simple->lpVtbl)->GetPropertyValue(simple, PROPERTIES[i].id, &value);
        fprintf(log_file, ", \"%s\": ", PROPERTIES[i].key);
        switch (value.vt) {
        case VT_I4: fprintf(log_file, "%ld", value.lVal); break;
        case VT_BOOL: fputs(value.boolVal ? "true" : "false", log_file); break;
        case VT_BSTR: write_string(value.bstrVal); break;
        default: fputs("null", log_file);
        }
        VariantClear(&value);
    }
    IUnknown_Release(simple);
}

static IUnknown *neighbor(IUnknown *fragment, int direction) {
    IUnknown *found = NULL;
    ((Fragment *)fragment->lpVtbl)->Navigate(fragment, direction, &found);
    return found;
}

static void write_tree(IUnknown *fragment) {
    write_properties(fragment);
    fputs(", \"children\": [", log_file);
    for (IUnknown *child = neighbor(fragment, FIRST_CHILD), *next; child; child = next) {
        fputs("{\"kind\": \"child\"", log_file);
        write_tree(child);
        next = neighbor(child, NEXT_SIBLING);
        fputs(next ? "}, " : "}", log_file);
        IUnknown_Release(child);
    }
    fputc(']', log_file);
}

EXPORT BOOL UiaClientsAreListening(void) { return TRUE; }

EXPORT HRESULT UiaHostProviderFromHwnd(HWND window, IUnknown **provider) {
    *provider = NULL;
    return S_OK;
}

/* Qt's answer to WM_GETOBJECT. */
EXPORT LRESULT UiaReturnRawElementProvider(HWND window, WPARAM flags, LPARAM id, IUnknown *root) {
    IUnknown *fragment;
    if (!root || (LONG)id != ROOT_OBJECT) return 0;
    if (IUnknown_QueryInterface(root, &FRAGMENT, (void **)&fragment) != S_OK) return 0;
    begin("tree");
    write_tree(fragment);
    IUnknown_Release(fragment);
    return end();
}

EXPORT HRESULT UiaRaiseAutomationEvent(IUnknown *element, int event) {
    begin(event == FOCUS_CHANGED ? "focus" : "event");
    write_properties(element);
    return end();
}

EXPORT HRESULT UiaRaiseAutomationPropertyChangedEvent(
    IUnknown *element, int property, VARIANT before, VARIANT after
) {
    begin("change");
    write_properties(element);
    return end();
}

EXPORT HRESULT UiaRaiseNotificationEvent(
    IUnknown *element, int kind, int processing, BSTR words, BSTR activity
) {
    begin("notification");
    fprintf(log_file, ", \"processing\": %d, \"name\": ", processing);
    write_string(words);
    return end();
}
