-- nvim --clean --headless -l neovim.lua PROGRAM FOLDER
-- Uses the server through Neovim's own commands, and fails unless the buffers end up as a user would expect.
local program, folder = arg[1], arg[2]

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), "timed out waiting for " .. what)
end

local function text_of(name)
  return table.concat(vim.api.nvim_buf_get_lines(vim.fn.bufnr(name), 0, -1, false), "\n")
end

local function put_cursor_on(text)
  assert(vim.fn.search(text, "w") > 0, text .. " is not in the buffer")
end

vim.fn.chdir(folder)
vim.fn.writefile({}, ".ontoscope.toml")
vim.fn.writefile({ "class Circle:", "    def area(self):", '        "The covered surface."' }, "shapes.py")
vim.fn.writefile({ "from shapes import Circle", "wheel = Circle()", "print('é😀', wheel.area())" }, "main.py")

vim.lsp.config("ontoscope", {
  cmd = { program, "--lsp" },
  filetypes = { "python" },
  root_markers = { ".ontoscope.toml", ".git" },
})
vim.lsp.enable("ontoscope")
vim.cmd.edit("main.py")
await("the server", function()
  return #vim.lsp.get_clients({ bufnr = 0 }) == 1
end)

put_cursor_on("area")
vim.lsp.buf.hover()
await("the hover", function()
  local window = vim.b.lsp_floating_preview
  return window and text_of(vim.api.nvim_win_get_buf(window)):find("The covered surface.", 1, true) ~= nil
end)

vim.lsp.buf.definition()
await("the definition", function()
  return vim.fn.expand("%:t") == "shapes.py" and vim.deep_equal(vim.api.nvim_win_get_cursor(0), { 2, 8 })
end)

vim.lsp.buf.rename("surface")
await("the rename", function()
  return text_of("main.py"):find("print('é😀', wheel.surface())", 1, true) ~= nil
end)
assert(text_of("shapes.py"):find("def surface(self)", 1, true))

vim.cmd.buffer("main.py")
vim.api.nvim_buf_set_lines(0, -1, -1, false, { "print(wheal)" })
await("the diagnostic", function()
  return #vim.diagnostic.get(0, { lnum = 3, severity = vim.diagnostic.severity.ERROR }) == 1
end)
put_cursor_on("wheal")
vim.lsp.buf.code_action({ apply = true, context = { only = { "quickfix" } } })
await("the quick fix", function()
  return vim.fn.getline(4) == "print(wheel)" and #vim.diagnostic.get(0) == 0
end)

-- Completion needs insert mode, which lasts only while keys are pending; so the wait is one of them.
vim.o.completeopt = "menu"
function _G.complete()
  vim.lsp.omnifunc(1, "")
  await("the completion", function()
    return vim.fn.getline(5) == "wheel.surface"
  end)
end
vim.api.nvim_feedkeys(vim.keycode("Gowheel.surf<Cmd>lua complete()<CR><Esc>"), "x", false)
assert(vim.fn.getline(5) == "wheel.surface", "completed to " .. vim.fn.getline(5))

io.stdout:write("done\n")
