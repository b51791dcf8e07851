Import-Module Pester
function Get-Total($Cart) { 0 }
class Cart {
    [int] $Size
    [int] Total() { return 0 }
}
