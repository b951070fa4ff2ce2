# Adds the folder of ontoscope.exe to the user's PATH, or removes it. NSIS would cut a long PATH short.
param([switch]$Remove)
$ErrorActionPreference = 'Stop'

$folder = Join-Path $PSScriptRoot 'bin'
$key = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
$entries = @($key.GetValue('Path', '', 'DoNotExpandEnvironmentNames') -split ';' | Where-Object { $_ -and $_ -ne $folder })
if (-not $Remove) { $entries += $folder }
$key.SetValue('Path', ($entries -join ';'), 'ExpandString')
